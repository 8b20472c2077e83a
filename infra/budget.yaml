AWSTemplateFormatVersion: "2010-09-09"
Description: Daybook's monthly budget

Parameters:
  MonthlyBudget: { Type: Number }
  AlarmEmail: { Type: String }

Resources:
  Budget:
    Type: AWS::Budgets::Budget
    Properties:
      Budget: { BudgetType: COST, TimeUnit: MONTHLY, BudgetLimit: { Amount: !Ref MonthlyBudget, Unit: USD } }
      NotificationsWithSubscribers:
        - Notification: { NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 100 }
          Subscribers: [{ SubscriptionType: EMAIL, Address: !Ref AlarmEmail }]
